/** Nothing can be caught, so each way for the library to fail needs a program to itself. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'library');

export const FAULTS_VERDICT = join(FOLDER, 'faults.verdict');

export const faults = readFileSync(join(FOLDER, 'faults.txt'), 'utf8').trim().split('\n');

export function programOf(statements: string) {
  return `import java.util.*;
public class Main { public static void main(String[] args) { ${statements} } }`;
}

export function exceptionIn(stderr: string) {
  return stderr.split('\n', 1).join('').replace('Exception in thread "main" ', '');
}
