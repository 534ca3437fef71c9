import { CHAT_FAILURE, CLOSED_CONVERSATION_TEXT } from '@chophien/domain';
import { and, eq, inArray, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { announce } from '../../platform/live';
import { blocks } from './tables';
import type { View } from './views';

const NAMED_CONVERSATIONS = 0;

/** A block that crossed between an anonymous conversation and another would show who the seller is. */
const scopeOf = ({ conversation }: View) =>
  conversation.is_anonymous ? conversation.id : NAMED_CONVERSATIONS;

/** Loads the blocks between a user and these partners, and answers who blocks in each view. */
export async function loadBlocks({ db }: Context, userId: number, views: View[]) {
  const others = views.flatMap(({ partner }) => partner?.user_id ?? []);
  const rows = await db()
    .select()
    .from(blocks)
    .where(
      or(
        and(eq(blocks.blocker_id, userId), inArray(blocks.blocked_id, others)),
        and(inArray(blocks.blocker_id, others), eq(blocks.blocked_id, userId)),
      ),
    );

  return (view: View) => {
    const inScope = rows.filter(({ scope }) => scope === scopeOf(view));
    return {
      byMe: inScope.some(({ blocked_id }) => blocked_id === view.partner?.user_id),
      byPartner: inScope.some(({ blocker_id }) => blocker_id === view.partner?.user_id),
    };
  };
}

export async function setBlocked(context: Context, view: View, isBlocked: boolean): Promise<void> {
  const { me, partner } = view;
  if (!partner) throw brokenRule(CHAT_FAILURE.closed, CLOSED_CONVERSATION_TEXT.guest);
  const block = { blocker_id: me.user_id, blocked_id: partner.user_id, scope: scopeOf(view) };

  if (isBlocked) {
    await context
      .db()
      .insert(blocks)
      .values({ ...block, created_at: new Date(context.now()) })
      .onConflictDoNothing();
  } else {
    await context
      .db()
      .delete(blocks)
      .where(
        and(
          eq(blocks.blocker_id, block.blocker_id),
          eq(blocks.blocked_id, block.blocked_id),
          eq(blocks.scope, block.scope),
        ),
      );
  }
  for (const { user_id } of [me, partner]) await announce(context, user_id, { type: 'inbox' });
}
