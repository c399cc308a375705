import { ViewAccounts } from '@applejack/accounts/contract';
import type { JSX } from 'preact';
import { useDesk } from '../desk.ts';
import { Roles } from './roles.tsx';
import { SignUp } from './sign-up.tsx';

/** Who may come in, and what each role may do. */
export function AccessPage(): JSX.Element {
  return (
    <div class="pile">
      <SignUp />
      {useDesk().may(ViewAccounts) && <Roles />}
    </div>
  );
}
