import { cppFiles } from './cpp-files';
import { nativeTools } from './toolchain/native';
import { run } from './toolchain/shell';

run(['clang-format', '-i', ...cppFiles()], 'See its output above.', nativeTools().env);
run(['biome', 'check', '--write'], 'What is listed above needs fixing by hand.');
