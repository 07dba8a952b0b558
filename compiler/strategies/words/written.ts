import type { FunctionDeclaration, Program } from '../../core/declarations';

/** What a program with type classes writes itself: functions, defaults and the methods of instances. */
export function writtenIn(program: Program): FunctionDeclaration[] {
  const defaults = (program.typeClasses ?? [])
    .flatMap((owner) => owner.methods?.() ?? [])
    .filter((method) => method.body());
  const methods = (program.instances ?? [])
    .filter((instance) => !instance.isDerived)
    .flatMap((instance) =>
      (instance.head.class.methods?.() ?? []).flatMap((one) => instance.method(one) ?? []),
    );
  return [...defaults, ...methods, ...program.functions].filter(
    ({ origin }) => origin === 'program',
  );
}

/** A default's code is named apart from the method that it is for. */
export function symbolOf({ name, methodOf }: FunctionDeclaration): string {
  return methodOf ? `$dm${name}` : name;
}
