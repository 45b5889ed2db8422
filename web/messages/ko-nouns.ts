// 칸 ends in a consonant and 노드 in a vowel, so they take different particles.
export const CELL = {
  noun: '칸',
  topic: '칸은',
  subject: '칸이',
  object: '칸을',
  together: '칸과',
  because: '칸이어서',
  counted: (count: string) => `${count}칸`,
};

export type Noun = typeof CELL;
