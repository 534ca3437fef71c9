-- The ledger is only ever added to.
CREATE FUNCTION ledger_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is append-only: % on % is refused', TG_OP, TG_TABLE_NAME
    USING ERRCODE = 'restrict_violation';
END $$;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_transfers
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
-- A wallet opens empty, and changes only from within another trigger: the one on entries.
CREATE TRIGGER opens_empty BEFORE INSERT ON wallets
  FOR EACH ROW WHEN (NEW.main <> 0 OR NEW.promotional <> 0)
  EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
CREATE TRIGGER follows_entries BEFORE UPDATE OR DELETE OR TRUNCATE ON wallets
  FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0)
  EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
-- An overdraft fails here, on the wallet's check constraint.
CREATE FUNCTION ledger_apply_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO wallets (user_id) VALUES (NEW.user_id) ON CONFLICT DO NOTHING;
  UPDATE wallets SET
    main = main + CASE NEW.account WHEN 'main' THEN NEW.amount ELSE 0 END,
    promotional = promotional + CASE NEW.account WHEN 'promotional' THEN NEW.amount ELSE 0 END
  WHERE user_id = NEW.user_id
  RETURNING main, promotional INTO NEW.main_after, NEW.promotional_after;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER apply_to_wallet BEFORE INSERT ON ledger_entries
  FOR EACH ROW WHEN (NEW.user_id IS NOT NULL) EXECUTE FUNCTION ledger_apply_entry();
--> statement-breakpoint
-- At commit, a transfer has exactly the entries that it declared, and they add up to zero.
CREATE FUNCTION ledger_assert_balanced() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  transfer integer := to_jsonb(NEW) ->> TG_ARGV[0];
  entries bigint;
  total numeric;
BEGIN
  SELECT count(*), coalesce(sum(amount), 0) INTO entries, total
    FROM ledger_entries WHERE transfer_id = transfer;
  IF total <> 0 THEN
    RAISE EXCEPTION 'Transfer % is unbalanced by %', transfer, total
      USING ERRCODE = 'check_violation';
  END IF;
  IF entries <> (SELECT entry_count FROM ledger_transfers WHERE id = transfer) THEN
    RAISE EXCEPTION 'Transfer % has % entries, which is not what it declared', transfer, entries
      USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON ledger_transfers DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION ledger_assert_balanced('id');
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON ledger_entries DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION ledger_assert_balanced('transfer_id');
