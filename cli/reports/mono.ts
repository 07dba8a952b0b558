import type { CycleCall, MonoAnalysis } from '@specimen/compiler';
import { counted } from '@/content/kit/prose';

export function monoReport({ facts, cycle }: MonoAnalysis): string[] {
  if ('diverges' in facts) {
    return [
      'Instantiation diverges. These calls go round without end:',
      ...cycle.map(describeCall),
    ];
  }
  const functions = Object.entries(facts.instances);
  if (functions.length === 0) return ['No generic function is instantiated.'];
  return functions.flatMap(([name, instances]) => [
    `${name}: ${counted(instances.length, 'instance')}`,
    ...instances.map((args) => `  ${args}`),
  ]);
}

function describeCall({ line, caller, callee, grows }: CycleCall): string {
  return `  line ${line}: ${caller} calls ${callee}${grows ? ', which makes the type larger' : ''}`;
}
