import { FRAMEWORK_VERSION } from '@applejack/core';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { check } from './check.ts';
import { backup, migrate, newWorld, parseMoment, restore, rewind, verify } from './data.ts';
import { TEMPLATE_NAMES, init } from './init.ts';
import { loadTest, parseBots, parseMinutes } from './load-test/load-test.ts';
import { luanti, parseAddress, parseLuantiPort } from './luanti.ts';
import { ownerLink, parseTownUrl } from './owner-link.ts';
import { addPlugin } from './plugin/add.ts';
import { ejectPlugin } from './plugin/eject.ts';
import { listPlugins, removePlugin } from './plugin/installed.ts';
import { newPlugin } from './plugin/new.ts';
import { writeSchemas } from './schemas.ts';
import { start, type StartFlags } from './start.ts';

const town = (): Argument => new Argument('[dir]', "the town's folder").default('.');

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

const serving = (command: Command): Command =>
  command
    .addArgument(town())
    .option('--port <number>', 'in place of server.port; 0 picks a free one', parsePort)
    .option('--host <address>', 'in place of server.host')
    .option('--standby', "wait until the world's writer dies, and then take over");

export function createProgram(): Command {
  const program = new Command('applejack')
    .description('Run a roleplay town')
    .version(FRAMEWORK_VERSION)
    .exitOverride();

  program
    .command('init')
    .description('write a new town')
    .addArgument(town())
    .option('--template <name>', TEMPLATE_NAMES.join(' or '), 'starter')
    .action(init);
  serving(program.command('start'))
    .description('serve a town until interrupted')
    .action((folder: string, flags: StartFlags) => start(folder, flags));
  serving(program.command('luanti'))
    .description("serve a town, and run Luanti's server beside it, to play in 3D")
    .option('--luanti-port <number>', 'the UDP port for Luanti', parseLuantiPort, 30_000)
    .option('--luanti-host <address>', 'where Luanti listens', parseAddress, '127.0.0.1')
    .option('--luanti-server <file>', "Luanti's server, if it is not found")
    .action(luanti);
  program
    .command('check')
    .description("check settings, content and plugins, without serving or touching the town's data")
    .addArgument(town())
    .action(check);

  program
    .command('schemas')
    .description('write JSON Schemas of the settings and content, for your editor')
    .addArgument(town())
    .action(writeSchemas);

  program
    .command('backup')
    .description("copy the town's data to one file, also while it is served")
    .addArgument(town())
    .option('--out <file>', 'the default is in data/backups')
    .action(backup);
  program
    .command('restore')
    .description("put a backup in place of the town's data, which is kept aside")
    .argument('<file>', 'from backup or rewind')
    .addArgument(town())
    .action(restore);
  program
    .command('new-world')
    .description("put an empty world in place of the town's data, which is kept aside")
    .addArgument(town())
    .action(newWorld);
  program
    .command('verify')
    .description("replay the town's journal, and check the invariants")
    .addArgument(town())
    .option('--file <file>', 'check this backup instead')
    .action(verify);
  program
    .command('rewind')
    .description('write the world as it was into a backup')
    .addArgument(town())
    .requiredOption(
      '--to <moment>',
      'a sequence number, or a time such as 2030-01-31T18:00',
      parseMoment,
    )
    .option('--out <file>', 'the default is in data/backups')
    .action(rewind);
  program
    .command('migrate')
    .description("move the town's data from storage.file to storage.url")
    .addArgument(town())
    .action(migrate);

  program
    .command('owner-link')
    .description('print a link with which an owner sets a new password, also while it is served')
    .addArgument(town())
    .option('--name <account>', 'which owner, if there are several')
    .option(
      '--url <address>',
      'where browsers reach the town; the default is from the settings',
      parseTownUrl,
    )
    .action(ownerLink);

  program
    .command('load-test')
    .description(
      'play a copy of the town with bots, to see how many players this machine can serve',
    )
    .addArgument(town())
    .option('--bots <number>', 'how many', parseBots, 100)
    .option('--minutes <number>', 'for how long', parseMinutes, 1)
    .action(loadTest);

  const plugin = program.command('plugin').description('write and manage plugins');
  plugin
    .command('new')
    .description('write a plugin with a test, in a new folder')
    .argument('<name>', 'its id, such as tip-jar')
    .argument('[parent]', 'where to make the folder', '.')
    .action(newPlugin);
  plugin
    .command('add')
    .description('install or upgrade a plugin, also while the server runs')
    .argument('<source>', 'a file, a folder, a tarball or an npm package')
    .addArgument(town())
    .action(addPlugin);
  plugin
    .command('eject')
    .description("copy a bundled plugin into the town's plugins, to change it")
    .argument('<id>', 'such as officials')
    .addArgument(town())
    .action(ejectPlugin);
  plugin
    .command('remove')
    .description('delete a plugin, and keep its data')
    .argument('<name>', 'its id, or the name of its file or folder')
    .addArgument(town())
    .action(removePlugin);
  plugin
    .command('list')
    .description('list the installed plugins')
    .addArgument(town())
    .action(listPlugins);
  return program;
}
