CREATE TABLE "coupon_uses" (
	"invoice_id" integer PRIMARY KEY NOT NULL,
	"coupon_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"used_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "coupons" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "coupons_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"name" text NOT NULL,
	"user_id" integer,
	"is_listed" boolean DEFAULT false NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"kind" text NOT NULL,
	"value" bigint NOT NULL,
	"max_discount" bigint,
	"min_total" bigint DEFAULT 0 NOT NULL,
	"service_ids" integer[] DEFAULT '{}' NOT NULL,
	"total_limit" integer,
	"per_user_limit" integer,
	"used" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp with time zone,
	"expires_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "coupons_code_unique" UNIQUE("code"),
	CONSTRAINT "coupons_within_limit" CHECK ("coupons"."used" between 0 and coalesce("coupons"."total_limit", "coupons"."used"))
);
--> statement-breakpoint
CREATE TABLE "loyalty_spends" (
	"invoice_id" integer PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"amount" bigint NOT NULL,
	"counts_until" timestamp with time zone NOT NULL,
	"lapsed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "loyalty_spends_not_negative" CHECK ("loyalty_spends"."amount" >= 0)
);
--> statement-breakpoint
CREATE TABLE "point_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "point_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"kind" text NOT NULL,
	"points" integer NOT NULL,
	"balance_after" integer NOT NULL,
	"description" text NOT NULL,
	"invoice_id" integer,
	"request_id" text,
	"gift_id" text,
	"coupon_id" integer,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "point_entries_user_id_request_id_unique" UNIQUE("user_id","request_id"),
	CONSTRAINT "point_entries_no_overdraft" CHECK ("point_entries"."kind" <> 'exchanged' or "point_entries"."balance_after" >= 0)
);
--> statement-breakpoint
CREATE TABLE "banned_words" (
	"key" text PRIMARY KEY NOT NULL,
	"term" text NOT NULL,
	"group" text NOT NULL,
	"except" text[],
	"enabled" boolean NOT NULL,
	"changed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "listing_print_progress" (
	"id" integer PRIMARY KEY NOT NULL,
	"settled_id" integer NOT NULL,
	"seen_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "listing_prints" (
	"key" integer NOT NULL,
	"listing_id" integer NOT NULL,
	CONSTRAINT "listing_prints_key_listing_id_pk" PRIMARY KEY("key","listing_id")
);
--> statement-breakpoint
CREATE TABLE "listing_screenings" (
	"listing_id" integer PRIMARY KEY NOT NULL,
	"flags" jsonb NOT NULL,
	"accepted" text[] DEFAULT '{}' NOT NULL,
	"screened_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"transfer_id" integer NOT NULL,
	"account" text NOT NULL,
	"user_id" integer,
	"amount" bigint NOT NULL,
	"main_after" bigint,
	"promotional_after" bigint,
	CONSTRAINT "ledger_entries_transfer_id_account_user_id_unique" UNIQUE NULLS NOT DISTINCT("transfer_id","account","user_id"),
	CONSTRAINT "ledger_entries_not_zero" CHECK ("ledger_entries"."amount" <> 0),
	CONSTRAINT "ledger_entries_owner" CHECK (("ledger_entries"."account" in ('main', 'promotional')) = ("ledger_entries"."user_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "ledger_transfers" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ledger_transfers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"key" text NOT NULL,
	"type" text NOT NULL,
	"description" text NOT NULL,
	"url" text,
	"entry_count" smallint NOT NULL,
	"reverses_id" integer,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_transfers_key_unique" UNIQUE("key"),
	CONSTRAINT "ledger_transfers_reverses_id_unique" UNIQUE("reverses_id")
);
--> statement-breakpoint
CREATE TABLE "wallets" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"main" bigint DEFAULT 0 NOT NULL,
	"promotional" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "wallets_no_overdraft" CHECK ("wallets"."main" >= 0 and "wallets"."promotional" >= 0)
);
--> statement-breakpoint
ALTER TABLE "conversation_reports" ADD COLUMN "handled_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "conversation_reports" ADD COLUMN "outcome" text;--> statement-breakpoint
ALTER TABLE "photos" ADD COLUMN "hash" text;--> statement-breakpoint
ALTER TABLE "listing_reports" ADD COLUMN "handled_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "listing_reports" ADD COLUMN "outcome" text;--> statement-breakpoint
ALTER TABLE "coupon_uses" ADD CONSTRAINT "coupon_uses_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupon_uses" ADD CONSTRAINT "coupon_uses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coupons" ADD CONSTRAINT "coupons_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "loyalty_spends" ADD CONSTRAINT "loyalty_spends_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_entries" ADD CONSTRAINT "point_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_entries" ADD CONSTRAINT "point_entries_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "listing_prints" ADD CONSTRAINT "listing_prints_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "listing_screenings" ADD CONSTRAINT "listing_screenings_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_transfer_id_ledger_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."ledger_transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_transfers" ADD CONSTRAINT "ledger_transfers_reverses_id_ledger_transfers_id_fk" FOREIGN KEY ("reverses_id") REFERENCES "public"."ledger_transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallets" ADD CONSTRAINT "wallets_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "coupon_uses_user_id_coupon_id_index" ON "coupon_uses" USING btree ("user_id","coupon_id");--> statement-breakpoint
CREATE INDEX "coupons_user_id_index" ON "coupons" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "coupons_listed_index" ON "coupons" USING btree ("id") WHERE "coupons"."is_listed";--> statement-breakpoint
CREATE INDEX "loyalty_spends_user_id_counts_until_index" ON "loyalty_spends" USING btree ("user_id","counts_until");--> statement-breakpoint
CREATE INDEX "loyalty_spends_counts_until_index" ON "loyalty_spends" USING btree ("counts_until") WHERE not "loyalty_spends"."lapsed";--> statement-breakpoint
CREATE INDEX "point_entries_user_id_id_index" ON "point_entries" USING btree ("user_id","id");--> statement-breakpoint
CREATE INDEX "listing_prints_listing_id_index" ON "listing_prints" USING btree ("listing_id");--> statement-breakpoint
CREATE INDEX "ledger_entries_user_id_transfer_id_index" ON "ledger_entries" USING btree ("user_id","transfer_id") WHERE "ledger_entries"."user_id" is not null;--> statement-breakpoint
CREATE INDEX "conversation_reports_handled_at_id_index" ON "conversation_reports" USING btree ("handled_at","id");--> statement-breakpoint
CREATE INDEX "listing_reports_handled_at_listing_id_index" ON "listing_reports" USING btree ("handled_at","listing_id");