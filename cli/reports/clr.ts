import type { ClrAnalysis } from '@specimen/compiler';

export function clrReport({ facts, bodies }: ClrAnalysis): string[] {
  const methods = Object.entries(facts.instances);
  if (methods.length === 0) return ['No generic method runs.'];
  return methods.flatMap(([name, { length }]) => [
    `${name}: ${length} ${length === 1 ? 'body' : 'bodies'}`,
    ...bodies
      .filter((body) => body.function === name)
      .map(({ arguments: args, instantiations }) =>
        instantiations.length > 0 ? `  ${args}, for ${instantiations.join(', ')}` : `  ${args}`,
      ),
  ]);
}
