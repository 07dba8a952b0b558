import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';
import { Server } from './support/server';

test('the pages say that the interpreter ran, on a server that runs no machine code', async ({
  page,
}) => {
  const server = new Server({ SPECIMEN_NO_NATIVE: '1' });
  const learner = new Learner(page, server);
  try {
    await server.start();

    await learner.practise('mono-output');
    await learner.answerRightly();
    await learner.button('Build and run').click();
    await expect(learner.region('Executable')).toContainText('Ran in the interpreter');

    await learner.visit('/playground');
    await expect(learner.region('Strategies')).toContainText('Ran in the interpreter');
    await expect(learner.region('Comparison')).toContainText('The interpreter gives counts only.');
  } finally {
    await server.remove();
  }
});
