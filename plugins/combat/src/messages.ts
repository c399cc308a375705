import { defineMessage, type Text } from '@applejack/core';

type Named = Readonly<Record<'name', string>>;
type Fee = Named & { amount: number; isPaid: string };

export const Unarmed = defineMessage('combat.unarmed', 'Draw a weapon or raise your fists first.');
export const NoFists = defineMessage('combat.no-fists', 'There is no fist-fighting in this town.');
export const Carried = defineMessage('combat.carried', 'You can only fight on foot.');
export const DutyWeapon = defineMessage('combat.duty-weapon', 'That weapon is for those on duty.');
export const NoAmmunition = defineMessage<{ item: Text }>(
  'combat.no-ammunition',
  'You are out of ammunition: {item}.',
);
export const TooSoon = defineMessage('combat.too-soon', 'Not so fast.');
export const FromSafeZone = defineMessage('combat.from-safe-zone', 'You are in a safe zone.');
export const IntoSafeZone = defineMessage('combat.into-safe-zone', 'They are in a safe zone.');
export const InCustody = defineMessage(
  'combat.in-custody',
  'They are in custody, and cannot be harmed.',
);
export const JustRespawned = defineMessage(
  'combat.just-respawned',
  'They have only just got back on their feet.',
);
export const PunchLabel = defineMessage('combat.punch-label', 'Punch');
export const StrikeLabel = defineMessage('combat.strike-label', 'Strike');
export const ShootLabel = defineMessage('combat.shoot-label', 'Shoot');
export const AmmunitionLeft = defineMessage<{ item: Text; count: number }>(
  'combat.ammunition-left',
  '{item} × {count}',
);
export const RaiseFistsLabel = defineMessage('combat.raise-fists', 'Raise fists');
export const LowerFists = defineMessage('combat.lower-fists', 'Lower fists');
export const DownedBy = defineMessage<Named>('combat.downed-by', '{name} brought you down.');
export const IsDown = defineMessage<Named>('combat.is-down', '{name} is down.');
export const StatusTitle = defineMessage('combat.status-title', 'Safety');
export const SafeStatus = defineMessage('combat.safe-status', 'Safe zone');
export const ProtectedStatus = defineMessage(
  'combat.protected-status',
  'Protected, unless you attack',
);
export const HostileStatus = defineMessage('combat.hostile-status', 'No safe zone protects you');
export const MedicCalled = defineMessage('combat.medic-called', 'A medic has been called.');
export const NoMedic = defineMessage('combat.no-medic', 'No medic is on duty.');
export const ArmourBroke = defineMessage<{ item: Text }>(
  'combat.armour-broke',
  '{item} has fallen apart.',
);
export const ArmourLeft = defineMessage<{ percent: number }>(
  'combat.armour-left',
  '{percent}% left',
);
export const NotDown = defineMessage('combat.not-down', 'They are not down.');
export const NotMedic = defineMessage('combat.not-medic', 'Only a medic on duty can do that.');
export const ReviveLabel = defineMessage('combat.revive-label', 'Revive');
export const RevivingLabel = defineMessage<Named>('combat.reviving-label', 'Reviving {name}');
export const BeingRevived = defineMessage<Named>(
  'combat.being-revived',
  '{name} is tending to you.',
);
export const YouRevived = defineMessage<Fee>(
  'combat.you-revived',
  'You revived {name}{isPaid, select, yes {, who paid ${amount}} other {}}.',
);
export const RevivedYou = defineMessage<Fee>(
  'combat.revived-you',
  '{name} revived you{isPaid, select, yes {, for ${amount}} other {}}.',
);
export const MedicNeeded = defineMessage<Named>(
  'combat.medic-needed',
  '{name} is down, and needs a medic. Follow the marker.',
);
export const PatientMarker = defineMessage<Named>('combat.patient-marker', 'Patient: {name}');
export const FeeReason = defineMessage('combat.fee-reason', "Medic's fee");
export const RobLabel = defineMessage('combat.rob-label', 'Rob');
export const RobQuestion = defineMessage<Named>(
  'combat.rob-question',
  'Rob {name}? They will know who did it.',
);
export const RobbingLabel = defineMessage<Named>('combat.robbing-label', 'Robbing {name}');
export const BeingRobbed = defineMessage<Named>(
  'combat.being-robbed',
  '{name} is going through your pockets.',
);
export const JustRobbed = defineMessage('combat.just-robbed', 'They were robbed not long ago.');
export const NothingToTake = defineMessage('combat.nothing-to-take', 'You find nothing to take.');
export const CashLoot = defineMessage<{ amount: number }>('combat.cash-loot', '${amount}');
export const ItemLoot = defineMessage<{ item: Text; count: number }>(
  'combat.item-loot',
  '{item} × {count}',
);
export const MoreLoot = defineMessage<{ first: Text; next: Text }>(
  'combat.more-loot',
  '{first}, {next}',
);
export const YouRobbed = defineMessage<Named & { loot: Text }>(
  'combat.you-robbed',
  'You took from {name}: {loot}.',
);
export const RobbedYou = defineMessage<Named & { loot: Text }>(
  'combat.robbed-you',
  '{name} robbed you of {loot}.',
);
export const RobberyReason = defineMessage('combat.robbery-reason', 'Robbery');
