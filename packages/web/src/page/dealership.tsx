import { BuyVehicle, ModelsView, OwnedVehiclesView } from '@applejack/vehicles/contract';
import { PositionView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useSession, useView } from './session.ts';

export function Dealership(): JSX.Element {
  const { attempt, connection } = useSession();
  const { models = [], place = '' } = useView(ModelsView) ?? {};
  const owned = useView(OwnedVehiclesView)?.vehicles ?? [];
  const isThere = useView(PositionView)?.places.includes(place);

  return (
    <section class="card" aria-label="Vehicles">
      <h2>Vehicles</h2>
      {owned.length > 0 && (
        <p>
          You own:{' '}
          {owned
            .map(({ model }) => models.find(({ id }) => id === model)?.name ?? model)
            .join(', ')}
        </p>
      )}
      {isThere ? (
        <ul>
          {models.map(({ id, name, price }) => (
            <li key={id}>
              <span>{name}</span>
              <button
                onClick={() => {
                  attempt(connection.run(BuyVehicle, { model: id }));
                }}
              >
                Buy for ${price.toLocaleString('en')}
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">Walk to the dealership to buy one.</p>
      )}
    </section>
  );
}
