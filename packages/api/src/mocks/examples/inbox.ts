import { TICKET_SECONDS } from '@chophien/domain';
import { SAMPLE_NOW, SAMPLE_SELF, sampleThreads } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const threads = () => Object.values(sampleThreads());

const threadOf = (id: number) =>
  threads().find(({ conversation }) => conversation.id === id) ?? sampleThreads().buying;

export const inboxExamples = {
  openConversation: () => ({ id: sampleThreads().buying.conversation.id }),
  getConversations: () => list(threads().map(({ conversation }) => conversation)),
  getThread: ({ id }) => threadOf(id),
  sendMessage: ({ id, client_id, text }) => ({
    number: threadOf(id).messages.length + 1,
    client_id,
    mine: true,
    text,
    warnings: [],
    sent_at: new Date(SAMPLE_NOW).toISOString(),
  }),
  sendGuestMessage: () => ({}),
  markConversationRead: () => ({}),
  markInboxRead: () => ({}),
  deleteConversation: () => ({}),
  deleteConversations: () => ({}),
  blockPartner: () => ({}),
  unblockPartner: () => ({}),
  reportConversation: () => ({}),
  requestTicket: () => ({ ticket: 'example-ticket', expires_in: TICKET_SECONDS }),
  redeemTicket: () => SAMPLE_SELF,
  getSharedIdentity: () => SAMPLE_SELF,
} satisfies Partial<Examples>;

const text = 'Xe còn không bạn?';

export const inboxInputs: ExampleInputs = {
  sendMessage: { client_id: '0b9f6c1e-5a52-4d0c-9a57-3f1c2d7e8a40', text },
  sendGuestMessage: { name: 'Võ Kim Ngân', contact: '0912 345 678', text },
  reportConversation: { reason: 'scam' },
  requestTicket: { purpose: 'live' },
  redeemTicket: { ticket: 'example-ticket', purpose: 'jobs_site' },
};
