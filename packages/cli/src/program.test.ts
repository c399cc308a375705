import { expect, test } from 'vitest';
import { createProgram } from './program.ts';

const helpOf = (command) => [
  command.configureHelp({ helpWidth: 100 }).helpInformation(),
  ...command.commands.flatMap(helpOf),
];

test('the commands and their flags are as the API report says', async () => {
  await expect(helpOf(createProgram()).join('\n')).toMatchFileSnapshot('../../../api/cli.txt');
});
