import { defineMessage } from '@applejack/core';

export const Title = defineMessage('apartments.title', 'Rooms');
export const Offer = defineMessage<{ price: number; rent: number }>(
  'apartments.offer',
  'A room of your own, with a bed, a stove and a chest that only you can open. It costs ${price, number} to move in, and ${rent, number} each payday that you play.',
);
export const RentLabel = defineMessage<{ price: number }>(
  'apartments.rent-label',
  'Rent a room for ${price, number}',
);
export const Terms = defineMessage<{ rent: number }>(
  'apartments.terms',
  'Your rent is ${rent, number} a payday. If you cannot pay it, you lose the room.',
);
export const Rented = defineMessage(
  'apartments.rented-toast',
  'The room is yours. Go up from the lobby.',
);
export const EnterLabel = defineMessage('apartments.enter-label', 'Go up to your room');
export const VisitLabel = defineMessage<{ name: string }>('apartments.visit-label', 'Visit {name}');
export const LeaveLabel = defineMessage('apartments.leave-label', 'Go down to the lobby');
export const ManageLabel = defineMessage('apartments.manage-label', 'Rent and guests');
export const MoveOutLabel = defineMessage('apartments.move-out-label', 'Move out');
export const MoveOutQuestion = defineMessage(
  'apartments.move-out-question',
  'Give up your room? You get what is in the chest, but no money back.',
);
export const Guests = defineMessage('apartments.guests', 'Guests');
export const NoGuests = defineMessage('apartments.no-guests', 'Nobody else can come up.');
export const GuestField = defineMessage('apartments.guest-field', 'Name');
export const InviteLabel = defineMessage('apartments.invite-label', 'Invite');
export const UninviteLabel = defineMessage('apartments.uninvite-label', 'Show out');
export const Invited = defineMessage<{ name: string }>(
  'apartments.invited',
  '{name} has invited you to their room.',
);
export const Chest = defineMessage('apartments.chest', 'Chest');
export const OpenLabel = defineMessage('apartments.open-label', 'Open');
export const RestLabel = defineMessage('apartments.rest-label', 'Rest');
export const Resting = defineMessage('apartments.resting', 'Resting');
export const Reason = defineMessage('apartments.reason', 'Rent');
export const Evicted = defineMessage(
  'apartments.evicted',
  'You could not pay the rent, and have lost your room. What was in the chest has been sent to you.',
);
export const HasRoom = defineMessage('apartments.has-room', 'You have a room already.');
export const NoRoom = defineMessage('apartments.no-room', 'You have no room.');
export const NotInvited = defineMessage('apartments.not-invited', 'You have not been invited.');
export const TooManyGuests = defineMessage<{ max: number }>(
  'apartments.too-many-guests',
  'A room has {max, plural, one {# guest} other {# guests}} at most.',
);
export const OwnGuest = defineMessage('apartments.own-guest', 'It is your own room.');
export const NoHiding = defineMessage(
  'apartments.no-hiding',
  'The porter will not let you up while there is trouble.',
);
