import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { loadPropertyHome } from './home';
import { findHousePrices } from './housePrices';
import { summarizeLatestProjects } from './projects';

export const propertyHandlers = {
  getPropertyHome: ({ deal }, context) => loadPropertyHome(context, deal),

  async getLatestProjects(_input, context) {
    return wholeList(await summarizeLatestProjects(context));
  },

  async getHousePrices({ district_id, deal }, context) {
    return found(await findHousePrices(context, district_id, deal));
  },
} satisfies Partial<Handlers>;
