import Apartments from '@applejack/apartments';
import Billing from '@applejack/billing';
import Combat from '@applejack/combat';
import Contraband from '@applejack/contraband';
import Discord from '@applejack/discord';
import Duality from '@applejack/duality';
import Errands from '@applejack/errands';
import Officials from '@applejack/officials';
import Phone from '@applejack/phone';
import RicherEconomy from '@applejack/richer-economy';
import Robbery from '@applejack/robbery';

const withFolder = (plugin) => ({
  plugin,
  folder: new URL(`../../../plugins/${new plugin().id}/`, import.meta.url),
});

/** The plugins that a new starter town runs, as `bootGame` takes them. */
export const STARTER_PLUGINS = [
  ...[Apartments, Billing, Combat, Contraband, Duality, Errands],
  ...[Officials, Phone, RicherEconomy, Robbery],
].map(withFolder);

export const BUNDLED_PLUGINS = [...STARTER_PLUGINS, withFolder(Discord)];
