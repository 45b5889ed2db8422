export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHead(title, columns) {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  printRow(columns.map(() => '---'));
}
