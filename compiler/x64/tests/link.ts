import { Linker, type Recipe } from '../linker';
import type { Callee } from '../machine';

export function link(recipes: readonly Recipe[], main: Callee | null = null) {
  const linker = new Linker();
  for (const recipe of recipes) linker.add(recipe);
  return linker.finish(main);
}
