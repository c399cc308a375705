import { textFormatter, type ClientCode } from '@applejack/core';
import type { Kit, MoneyFieldProps, Page } from '@applejack/ui';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Plan } from '../../features/scene/minimap.tsx';
import { Avatar } from '../../kit/avatar.tsx';
import { Do } from '../../kit/do.tsx';
import { Form } from '../../kit/form.tsx';
import { Frame, Named } from '../../kit/frame.tsx';
import { ItemIcon } from '../../kit/icon.tsx';
import { language, t } from '../../kit/language.ts';
import { money, moneyField, typedMoney } from '../../kit/money.ts';
import { usePlay } from '../../kit/play.ts';
import { useOutcome, useSession, useView } from '../../kit/session.ts';
import { Slots, dropTarget } from '../../kit/slots.tsx';

function usePage(): Page {
  const { me, map, opened, open, walkTo } = usePlay();
  const { client, connection: socket, attempt, show } = useSession();
  const connection = useMemo(
    () => ({
      run: socket.run.bind(socket),
      read: socket.read.bind(socket),
      query: client.query.bind(client),
    }),
    [client, socket],
  );
  return { me, map, language, opened, open, walkTo, connection, attempt, show };
}

function MoneyField({ name, label, min, max, onAmount }: MoneyFieldProps): JSX.Element {
  return (
    <input
      name={name}
      class="grow"
      {...moneyField(min, max)}
      required={min !== 0}
      aria-label={label}
      placeholder={label}
      onInput={({ currentTarget }) => onAmount?.(typedMoney(currentTarget.value))}
    />
  );
}

/** `@applejack/ui` for one plugin, or for the page. `current` gives its words and files, which can change. */
export function kitFor(current: () => Pick<ClientCode, 'files' | 'translations'>): Kit {
  const formatters = new WeakMap<object, ReturnType<typeof textFormatter>>();
  return {
    ...{ usePage, useView, useOutcome, money, dropTarget },
    ...{ Frame, Do, Form, MoneyField, Named, Avatar, ItemIcon, Slots, Plan },

    t(text, values): string {
      if (typeof text === 'string') return t(text, values);
      const { translations } = current();
      const format = formatters.get(translations) ?? textFormatter(translations, language, money);
      formatters.set(translations, format);
      return format(text);
    },

    fileUrl(name): string {
      const { files } = current();
      const url = Object.hasOwn(files, name) ? files[name] : undefined;
      if (url === undefined) throw new Error(`The plugin has no file "${name}" in its public/.`);
      return url;
    },
  };
}
