import {
  Drop,
  Equip,
  Give,
  MergeStacks,
  MoveStack,
  SplitStack,
  Unequip,
  UseItem,
} from '@applejack/inventory/contract';
import { HAND } from '@applejack/items/contract';
import { Do, ItemIcon, Named, t, usePage, useView, type Contents, type Stack } from '@applejack/ui';
import { NearbyView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface StackActionsProps {
  readonly stack: Stack;
  readonly holder: Contents;
  readonly carried: Contents;
  /** The container that is open beside what is carried. */
  readonly other: Contents | undefined;
  readonly onMove: (count: number) => void;
}

/** All that can be done with a stack, for those who do not drag. */
export function StackActions(props: StackActionsProps): JSX.Element {
  const { stack, holder, carried, other, onMove } = props;
  const { language, open } = usePage();
  const inReach = useView(NearbyView)?.characters.filter((each) => each.isInReach) ?? [];
  const { id: stackId, bagId, equipSlot: slot, label, mergesInto } = stack;
  // What was typed holds only while the stack is the size that it was typed for.
  const [typed, setTyped] = useState<{ text: string; of: number }>();
  if (typed && typed.of !== stack.count) setTyped(undefined);
  const text = typed?.of === stack.count ? typed.text : String(stack.count);
  const count = Number(text);
  const whyNot =
    Number.isInteger(count) && count >= 1 && count <= stack.count
      ? undefined
      : t('Choose a number from 1 to {max}.', { max: stack.count });
  const some = { stackId, count };
  const remarks = [
    t('{weight} kg', {
      weight: stack.weight.toLocaleString(language, { maximumFractionDigits: 1 }),
    }),
    stack.isSpoiled && t('spoiled'),
    stack.description,
  ];

  return (
    <div class="stack detail">
      <div class="row">
        <ItemIcon item={stack.item} category={stack.category} icon={stack.icon} />
        <Named name={label}>{remarks.filter(Boolean).join(' · ')}</Named>
        {stack.count > 1 && (
          <input
            type="number"
            aria-label={t('How many')}
            min={1}
            max={stack.count}
            value={text}
            onInput={({ currentTarget }) =>
              setTyped({ text: currentTarget.value, of: stack.count })
            }
          />
        )}
      </div>
      <div class="actions">
        {slot !== null && stack.isEquipped && (
          <Do command={Unequip} input={{ slot }}>
            {t('Put away')}
          </Do>
        )}
        {slot !== null && !stack.isEquipped && holder === carried && (
          <Do command={Equip} input={{ stackId }}>
            {slot === HAND ? t('Hold') : t('Wear')}
          </Do>
        )}
        {holder.isCarried && stack.isUsable && (
          <Do command={UseItem} input={{ stackId }}>
            {t('Use')}
          </Do>
        )}
        {bagId !== null && (
          <button
            onClick={() =>
              open({ name: 'inventory.container', input: { containerId: bagId }, label })
            }
          >
            {t('Open')}
          </button>
        )}
        {holder !== carried && (
          <Do command={MoveStack} input={{ ...some, to: carried.containerId }} whyNot={whyNot}>
            {t('Take')}
          </Do>
        )}
        {holder === carried && other && other.containerId !== bagId && (
          <Do command={MoveStack} input={{ ...some, to: other.containerId }} whyNot={whyNot} quiet>
            {t('Put in')}
          </Do>
        )}
        {holder.isCarried &&
          inReach.map(({ id, name }) => (
            <Do key={id} command={Give} input={{ ...some, to: id }} whyNot={whyNot} quiet>
              {t('Give to {name}', { name })}
            </Do>
          ))}
        <button class="quiet" disabled={!!whyNot} onClick={() => onMove(count)}>
          {t('Move')}
        </button>
        {stack.count > 1 && (
          <Do
            command={SplitStack}
            input={{ stackId, count: count < stack.count ? count : Math.floor(count / 2) }}
            whyNot={whyNot}
            quiet
          >
            {t('Split')}
          </Do>
        )}
        {mergesInto !== null && (
          <Do command={MergeStacks} input={{ stackId, into: mergesInto }} quiet>
            {t('Merge')}
          </Do>
        )}
        <Do command={Drop} input={some} whyNot={whyNot} quiet>
          {t('Drop')}
        </Do>
      </div>
    </div>
  );
}
