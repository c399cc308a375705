import { Messages } from '@applejack/core';
import { builtInLanguages } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';

test.each(['en', 'es'])(
  'with core.locale %s, a reworded sentence is not given its built-in translation',
  async (locale) => {
    const en = {
      'web.log-in': 'Enter the gate',
      'web.sign-up': 'Sign up',
      'web.password': 'Watchword',
    };
    const game = await bootGame({
      builtInLanguages,
      settings: { core: { locale } },
      locales: { en, es: { 'web.password': 'Santo y seña' } },
    });
    expect(game.service(Messages).clientWords('es').words).toMatchObject({
      'Log in': 'Enter the gate',
      'Sign up': builtInLanguages.read('es')['web.sign-up'],
      Password: 'Santo y seña',
    });
    await game.stop();
  },
);
