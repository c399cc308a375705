import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { CharacterFields, CharactersModule, CreationView } from '../index.ts';

const FIELDS = {
  age: {
    label: 'Age',
    kind: 'number',
    min: 18,
    max: 99,
    isRequired: true,
    isFixed: true,
    order: 1,
  },
  birthplace: { label: 'Birthplace', max: 10, isPublic: true },
  side: {
    label: 'Side',
    kind: 'select',
    options: [
      { value: 'n', label: 'North' },
      { value: 's', label: 'South' },
    ],
    default: 'n',
  },
};
const contentOf = (fields) => ({ 'town.yaml': { 'characters.fields': fields } });

async function bootTown() {
  const game = await bootGame({ modules: [CharactersModule], content: contentOf(FIELDS) });
  const ada = await game.join('Ada');
  const valuesOf = ({ characterId } = ada) => game.service(CharacterFields).of(characterId);
  return { game, ada, valuesOf };
}

test('a client is told what to ask, and a plugin can read the answers', async () => {
  const { game, ada, valuesOf } = await bootTown();
  const asked = (await ada.view(CreationView)).fields.filter(({ within }) => within === 'fields');
  expect(asked).toMatchObject([
    { name: 'age', kind: 'number', min: 18, max: 99, isRequired: true },
    { name: 'birthplace', kind: 'text', max: 10 },
    { name: 'side', initial: 'n', options: [{ label: 'North' }, { label: 'South' }] },
  ]);
  const bo = await ada.run('characters.create', {
    name: 'Bo',
    fields: { age: 30, birthplace: ' <b>Hull ' },
  });
  expect(valuesOf(bo)).toEqual({ age: 30, birthplace: '<b>Hull', side: 'n' });
  expect(game.service(CharacterFields).shownOf(bo.characterId)).toMatchObject([
    { value: '<b>Hull' },
  ]);
  await ada.run('characters.delete', bo);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(bo.characterId);
  await game.stop();
});

test.each([
  [{}, 'field-required'],
  [{ age: '' }, 'field-required'],
  [{ age: 17 }, 'field-not-a-number'],
  [{ age: 20.5 }, 'field-not-a-number'],
  [{ age: '20' }, 'field-not-a-number'],
  [{ age: 20, birthplace: 'Much too far' }, 'field-not-text'],
  [{ age: 20, birthplace: 'a\nb' }, 'field-not-text'],
  [{ age: 20, side: 'e' }, 'field-not-an-option'],
  [{ age: 20, constructor: 'x' }, 'unknown-field'],
])('the fields %j are refused, and no character is made', async (fields, code) => {
  const { game, ada } = await bootTown();
  expect(await ada.attempt('characters.create', { name: 'Bo', fields })).toMatchObject({
    code: `characters.${code}`,
  });
  expect((await ada.view('characters.list')).characters).toHaveLength(1);
  await game.stop();
});

test('one who was made with a name alone is asked in play, and a fixed field is given once', async () => {
  const { game, ada, valuesOf } = await bootTown();
  const isAsked = async () =>
    (await ada.view('core.panels')).panels.some(
      ({ name }) => name === 'characters.missing-details',
    );
  expect(await isAsked()).toBe(true);
  await ada.run('characters.fill-in', { fields: { age: 40, birthplace: 'Hull' } });
  expect(await isAsked()).toBe(false);
  expect(await ada.attempt('characters.fill-in', { fields: { age: 20, side: 's' } })).toMatchObject(
    { code: 'characters.field-fixed' },
  );
  expect(
    (await ada.panel('characters.details')).action('Save').fields.map(({ name }) => name),
  ).toEqual(['birthplace', 'side']);
  await ada.run('characters.fill-in', { fields: { birthplace: '' } });
  expect(valuesOf()).toEqual({ age: 40, side: 'n' });
  await game.stop();
});

test('a value outlasts the absence of its field', async () => {
  const { game, ada, valuesOf } = await bootTown();
  await ada.run('characters.fill-in', { fields: { age: 40 } });
  await game.reloadContent(contentOf({ side: FIELDS.side }));
  await ada.run('characters.fill-in', { fields: { side: 's' } });
  expect(valuesOf()).toEqual({ side: 's' });
  await game.reloadContent(contentOf(FIELDS));
  expect(valuesOf()).toEqual({ age: 40, side: 's' });
  await game.stop();
});

test.each([
  [{ kind: 'select' }, 'options'],
  [{ kind: 'number', min: 5, max: 4 }, 'no more than max'],
  [{ max: 5000 }, '1000 at most'],
  [{ kind: 'number', default: 'ten' }, 'whole number'],
])('the definition %j stops the start', async (field, problem) => {
  const content = contentOf({ odd: { label: 'Odd', ...field } });
  await expect(bootGame({ modules: [CharactersModule], content })).rejects.toThrow(problem);
});
