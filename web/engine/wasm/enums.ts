import { ENUMS } from '#native/declared.js';

/** A C++ enum under the names that the API uses. */
class Enum<Name extends string> {
  readonly codes: Record<Name, number>;

  constructor(readonly names: readonly Name[]) {
    this.codes = Object.fromEntries(names.map((name, code) => [name, code])) as Record<Name, number>;
  }

  name(code: number): Name {
    return this.names[code] ?? unbound(code);
  }
}

export function unbound(what: string | number): never {
  throw new Error(`The engine and its wrapper disagree about ${what}.`);
}

type Declared = typeof ENUMS;

export const enums = Object.fromEntries(Object.entries(ENUMS).map(([name, members]) => [name, new Enum(members)])) as {
  readonly [Name in keyof Declared]: Enum<Declared[Name][number]>;
};
