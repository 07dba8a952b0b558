import { copiedFunctionsIn, faultInSizes } from '../../kit/sizes/pasted';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import type { Plan, Subject } from './model';

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, Plan>[] {
  const functions = copiedFunctionsIn(program);
  async function ask(): Promise<Asking<Subject, Plan>> {
    const fault = await faultInSizes(program, functions);
    return fault === null ? { subject: { functions }, plan: null } : decline(fault);
  }
  return [{ about: 'the bodies by size', ask }];
}
