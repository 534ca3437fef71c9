import { SAMPLE_NOW } from '@chophien/domain/samples';
import { exampleHandlers } from '../mock';
import { accountsScenario } from './accounts';
import { depositsScenario } from './deposits';
import { favoritesScenario } from './favorites';
import { listingsScenario } from './listings';
import { networkScenario } from './network';
import { otpScenario } from './otp';
import { postingScenario } from './posting';
import { purchasesScenario } from './purchases';

/**
 * Mocks that remember what was done to them, behind a network that can fail. Give `handlers` to
 * `msw.use()`. Calls that no part plays answer their examples.
 */
export function createScenario({ now = () => SAMPLE_NOW }: { now?: () => number } = {}) {
  const accounts = accountsScenario();
  const listings = listingsScenario();
  const otp = otpScenario({ accounts, now });
  const favorites = favoritesScenario({ accounts, listings });
  const posting = postingScenario({ accounts, listings, now });
  const purchases = purchasesScenario();
  const deposits = depositsScenario({ purchases, now });

  const parts = { accounts, listings, otp, favorites, posting, purchases, deposits };
  const network = networkScenario([
    ...Object.values(parts).flatMap(({ handlers }) => handlers),
    ...exampleHandlers,
  ]);
  return { ...parts, network, handlers: network.handlers };
}

export type Scenario = ReturnType<typeof createScenario>;
