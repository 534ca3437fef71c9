import type { APIRequestContext, Page } from 'playwright/test';
import { identity, openAs } from './people';

const DEMO_PASSWORD = 'chophien123';
const DEMO_STAFF = { moderator: '0900000008', administrator: '0900000009' };

type StaffRole = keyof typeof DEMO_STAFF;

/** A worker has one server, so one login for each role serves all of its tests. */
const tokens = new Map<StaffRole, string>();

/** The token of the demo's administrator or moderator. */
export async function staffToken(request: APIRequestContext, role: StaffRole = 'administrator') {
  const credentials = { phone: DEMO_STAFF[role], password: DEMO_PASSWORD };
  const token: string =
    tokens.get(role) ?? (await identity(request)('POST', '/users/login', credentials)).token;
  tokens.set(role, token);
  return token;
}

/** Opens a page as a member of staff, in place of whoever was logged in there. */
export async function openAsStaff(page: Page, url: string, role: StaffRole = 'administrator') {
  const token = await staffToken(page.request, role);
  await openAs(page, { token }, url);
  return token;
}
