import { CarriedView, Give, UseItem } from '@applejack/inventory/contract';
import { NearbyView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSession, useView } from './session.ts';

export function Inventory(): JSX.Element {
  const { attempt, connection } = useSession();
  const stacks = useView(CarriedView)?.stacks ?? [];
  const inReach = useView(NearbyView)?.characters.filter((other) => other.inReach) ?? [];
  const [chosenId, setChosenId] = useState('');
  const to = (inReach.find(({ id }) => id === chosenId) ?? inReach[0])?.id;

  return (
    <section class="card" aria-label="Inventory">
      <h2>Inventory</h2>
      {!stacks.length && <p class="hint">You carry nothing.</p>}
      <ul>
        {stacks.map(({ id, name, count, usable }) => (
          <li key={id}>
            <span>
              {name}
              {count > 1 && ` × ${count}`}
            </span>
            {usable && (
              <button
                onClick={() => {
                  attempt(connection.run(UseItem, { stackId: id }));
                }}
              >
                Use
              </button>
            )}
            {to !== undefined && (
              <button
                class="quiet"
                onClick={() => {
                  attempt(connection.run(Give, { to, stackId: id, count: 1 }));
                }}
              >
                Give
              </button>
            )}
          </li>
        ))}
      </ul>
      {to === undefined ? (
        <p class="hint">Stand next to someone to give them things.</p>
      ) : (
        <label class="row">
          Give to
          <select
            value={to}
            onChange={({ currentTarget }) => {
              setChosenId(currentTarget.value);
            }}
          >
            {inReach.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}
