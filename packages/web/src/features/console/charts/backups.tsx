import { BackupsQuery } from '@applejack/console/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { useQuery } from '../desk.ts';
import { Card, Loaded } from '../pieces.tsx';
import { figure, moment } from '../formats.ts';

const EVERY_MS = 5_000;

/** The last automatic backup, and any failure since. */
export function Backups(): JSX.Element {
  return (
    <Card title={t('Backups')} class="backups">
      <Loaded reading={useQuery(BackupsQuery, {}, EVERY_MS)}>
        {({ everyHours, isRunning, last, failure }) => (
          <>
            <p>
              {last
                ? t('Last taken and verified on {time}, {size} MB.', {
                    time: moment(last.atMs),
                    size: figure(last.bytes / 1e6),
                  })
                : t('None has been taken automatically yet.')}
            </p>
            {last && <bdi class="hint">{last.name}</bdi>}
            <p class="hint">
              {everyHours === null
                ? t('Automatic backups are off.')
                : isRunning
                  ? t('One is being taken now.')
                  : t('One is taken every {hours} h.', { hours: figure(everyHours) })}
            </p>
            {failure && (
              <p role="alert">
                {t('The backup of {time} failed, and will be tried again.', {
                  time: moment(failure.atMs),
                })}{' '}
                <bdi>{failure.message}</bdi>
              </p>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
