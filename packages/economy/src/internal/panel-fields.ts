import type { FormField } from '@applejack/core';
import { AmountLabel, PersonLabel } from './panel-messages.ts';

export const AMOUNT: FormField = {
  name: 'amount',
  label: AmountLabel(),
  kind: 'money',
  min: 1,
  isRequired: true,
};

export function personField(name: string): FormField {
  return { name, label: PersonLabel(), kind: 'character', isRequired: true };
}
