import { expect, test } from './support/fixtures';
import { instructorWithSet } from './support/instructor';

/** rustc emits `show` at `&str` and `i32`. */
const PROGRAM = `fn show<T: std::fmt::Debug>(value: T) {
    println!("<{:?}>", value);
}

fn main() {
    show(-3);
    show("a, b");
}
`;

test('an instructor pastes a program, and adds a question about it', async ({
  page,
  ownServer: server,
}) => {
  const instructor = await instructorWithSet(page, server);
  await instructor.link('paste a program of your own').click();

  const program = page.getByRole('textbox', { name: 'Program' });
  await program.fill(PROGRAM.replace('"a, b"', '“a, b”'));
  await instructor.button('Find questions').click();
  await expect(instructor.alert).toContainText('is a curly quotation mark');
  await instructor.expectAccessible();
  await instructor.button('Line 7, column 10:').click();
  await page.keyboard.insertText('    show(true);');
  await instructor.button('Find questions').click();
  const found = page.getByRole('region', { name: /questions about this Rust program$/ });
  await expect(found).toContainText('bool, i32');

  const buffer = Buffer.from(`\ufeff${PROGRAM.replaceAll('\n', '\r\n').replaceAll('    ', '\t')}`);
  await page
    .getByLabel('Or choose a file')
    .setInputFiles({ name: 'show.rs', mimeType: 'text/plain', buffer });
  await expect(found).toBeHidden();
  await instructor.button('Find questions').click();
  await expect(found).toContainText('&str, i32');
  await expect(found).toContainText('No generic function calls another');
  await expect(program).toHaveValue(PROGRAM);
  await instructor.button('Add What does it print?, the output').click();
  await expect(found.getByText('It is in the set.')).toBeVisible();
  await instructor.expectAccessible();

  const key = instructor.region('The key').getByRole('definition');
  await instructor.link('Preview List the instances, show').click();
  await expect(instructor.region('Explanation')).toContainText('Start from main');
  await expect(key).toHaveText('&str, i32');
  await page.getByLabel('Points').fill('2.5');
  await instructor.button('Add this question').click();
  await instructor.link('See the set’s questions').click();
  const questions = instructor.region('2 questions, 3.5 points');
  await expect(questions).toContainText('Your own program: show');
  await instructor.link('Preview question 1').click();
  await expect(key).toHaveText('<-3> <"a, b">');
  await expect(instructor.button('Reroll')).toHaveCount(0);
});
