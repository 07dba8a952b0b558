import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the compiler package works alone, under plain node', () => {
  const script = `
    import { loadCompiler } from '@specimen/compiler';
    const compiler = await loadCompiler();
    const text = 'fn id<T>(x: T) -> T { x } fn main() { print!("{}", id(7)) }';
    const source = { name: 'main.rs', text };
    const { stdout } = await compiler.build(source).run();
    console.log(JSON.stringify([compiler.analyze(source).facts, stdout]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    encoding: 'utf8',
  });
  expect(JSON.parse(output)).toEqual([{ instances: { id: ['i32'] } }, '7']);
});
