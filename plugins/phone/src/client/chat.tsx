import type { OutputOf } from '@applejack/client';
import {
  Avatar,
  Do,
  Form,
  MoneyField,
  fileUrl,
  t,
  useOutcome,
  usePage,
  type Filled,
} from '@applejack/ui';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  AddContact,
  ChatView,
  MarkRead,
  SendMessage,
  SendMoney,
  type PhoneView,
} from '../contract.ts';
import * as Say from '../messages.ts';
import { Time } from './time.tsx';

interface ChatProps {
  readonly home: OutputOf<typeof PhoneView>;
  readonly to: string;
  readonly onBack: () => void;
}

/** The field for a message, or for an amount in its place. */
function Composer({ home: { balance, maxPayment }, to }: Omit<ChatProps, 'onBack'>): JSX.Element {
  const { connection } = usePage();
  const [isPaying, setIsPaying] = useState(false);
  const label = t(Say.MessageLabel());

  async function submit({ text, amount }: Filled): Promise<void> {
    if (isPaying) await connection.run(SendMoney, { to, amount: amount('amount') });
    else await connection.run(SendMessage, { to, text: text('text') });
    setIsPaying(false);
  }

  return (
    <Form onSubmit={submit}>
      {isPaying && <small>{t(Say.Balance({ amount: balance }))}</small>}
      {maxPayment > 0 && (
        <button
          type="button"
          aria-label={t(Say.Payment())}
          aria-pressed={isPaying}
          onClick={() => setIsPaying(!isPaying)}
        >
          <img src={fileUrl('pay.svg')} alt="" />
        </button>
      )}
      {isPaying ? (
        <MoneyField name="amount" label={t(Say.Amount())} max={maxPayment} />
      ) : (
        <input
          name="text"
          required
          autocomplete="off"
          maxLength={SendMessage.input.shape.text.maxLength ?? undefined}
          aria-label={label}
          placeholder={label}
        />
      )}
      <button>
        {isPaying ? t(Say.Pay()) : <img src={fileUrl('send.svg')} alt={t(Say.Send())} />}
      </button>
    </Form>
  );
}

/** The messages and payments with one character. Those that arrive while it is open are read. */
export function Chat({ home, to, onBack }: ChatProps): JSX.Element {
  const { attempt, connection } = usePage();
  const about = { characterId: to };
  const outcome = useOutcome(ChatView, about);
  const chat = outcome?.ok ? outcome.value : undefined;
  useEffect(() => {
    if (chat?.unread) attempt(connection.run(MarkRead, about));
  }, [chat]);

  return (
    <>
      <header>
        <button onClick={onBack}>
          <img src={fileUrl('back.svg')} alt={t(Say.Back())} />
        </button>
        <Avatar characterId={to} />
        <b>{chat?.name}</b>
        {chat?.isContact === false && (
          <Do command={AddContact} input={about}>
            {t(Say.AddContact())}
          </Do>
        )}
      </header>
      <div role="log">
        <ol>
          {chat?.lines.map(({ id, isOwn, isPayment, text, atMs }) => (
            <li key={id} data-own={isOwn} data-payment={isPayment}>
              {text}
              <Time atMs={atMs} />
            </li>
          ))}
        </ol>
        {chat?.lines.length === 0 && <p class="phone-empty">{t(Say.NoLines())}</p>}
        {outcome?.ok === false && <p class="phone-empty">{outcome.message}</p>}
      </div>
      <Composer home={home} to={to} />
    </>
  );
}
