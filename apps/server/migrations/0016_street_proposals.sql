CREATE TABLE "street_proposers" (
	"street_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	CONSTRAINT "street_proposers_street_id_user_id_pk" PRIMARY KEY("street_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "push_schedules" (
	"listing_id" integer PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"days" integer[] NOT NULL,
	"hours" integer[] NOT NULL,
	"next_at" timestamp with time zone,
	"last_outcome" text
);
--> statement-breakpoint
CREATE TABLE "push_ups" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "push_ups_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"listing_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"request_id" uuid,
	"is_scheduled" boolean NOT NULL,
	"outcome" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "push_ups_user_id_request_id_unique" UNIQUE("user_id","request_id")
);
--> statement-breakpoint
ALTER TABLE "streets" ADD COLUMN "status" text DEFAULT 'approved' NOT NULL;--> statement-breakpoint
ALTER TABLE "streets" ADD COLUMN "proposed_key" text;--> statement-breakpoint
ALTER TABLE "streets" ADD COLUMN "proposed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "street_proposers" ADD CONSTRAINT "street_proposers_street_id_streets_id_fk" FOREIGN KEY ("street_id") REFERENCES "public"."streets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "street_proposers" ADD CONSTRAINT "street_proposers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_schedules" ADD CONSTRAINT "push_schedules_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_schedules" ADD CONSTRAINT "push_schedules_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_ups" ADD CONSTRAINT "push_ups_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_ups" ADD CONSTRAINT "push_ups_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "street_proposers_user_id_index" ON "street_proposers" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "push_schedules_next_at_index" ON "push_schedules" USING btree ("next_at") WHERE next_at is not null;--> statement-breakpoint
CREATE INDEX "push_schedules_user_id_index" ON "push_schedules" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "push_ups_listing_id_id_index" ON "push_ups" USING btree ("listing_id","id");--> statement-breakpoint
CREATE INDEX "streets_status_id_index" ON "streets" USING btree ("status","id");--> statement-breakpoint
ALTER TABLE "streets" ADD CONSTRAINT "streets_district_id_proposed_key_unique" UNIQUE("district_id","proposed_key");