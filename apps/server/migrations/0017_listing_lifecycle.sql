CREATE TABLE "listing_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "listing_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"listing_id" integer NOT NULL,
	"kind" text NOT NULL,
	"actor_id" integer,
	"note" text,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lead_states" (
	"listing_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "lead_states_listing_id_user_id_pk" PRIMARY KEY("listing_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "review_status" smallint DEFAULT 1001 NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "needs_staff" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "was_live" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "deleted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "review_note" text;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "was_covered" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "is_reminded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "is_emptied" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "listing_events" ADD CONSTRAINT "listing_events_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lead_states" ADD CONSTRAINT "lead_states_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lead_states" ADD CONSTRAINT "lead_states_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "listing_events_listing_id_id_index" ON "listing_events" USING btree ("listing_id","id");--> statement-breakpoint
CREATE INDEX "lead_states_user_id_index" ON "lead_states" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "listings_to_expire" ON "listings" USING btree ("expires_at") WHERE state = 'active';--> statement-breakpoint
CREATE INDEX "listings_to_remind" ON "listings" USING btree ("expires_at") WHERE state = 'active' and not is_reminded;--> statement-breakpoint
CREATE INDEX "listings_to_purge" ON "listings" USING btree ("deleted_at") WHERE state = 'deleted' and not is_emptied;--> statement-breakpoint
CREATE INDEX "listings_waiting" ON "listings" USING btree ("id") WHERE state = 'waiting';--> statement-breakpoint
CREATE INDEX "listings_by_photo" ON "listings" USING gin ("photo_ids");