/** The parts of the subject. Every topic of the questions is one of them. */
export const TAGS = {
  polymorphism: 'Foundations',
  monomorphization: 'Monomorphization',
  templates: 'C++ templates',
  erasure: 'Erasure',
  dictionary: 'Dictionary passing',
  'witness-tables': 'Witness tables',
  models: 'Models',
  vtable: 'Vtables',
  'code-sharing': 'Code sharing',
  clr: 'The CLR',
  'go-shapes': 'Go’s shapes',
} as const;

export type TagId = keyof typeof TAGS;

export function isTagId(tag: string): tag is TagId {
  return Object.hasOwn(TAGS, tag);
}
