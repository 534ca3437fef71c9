CREATE TABLE "businesses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "businesses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"owner_id" integer NOT NULL,
	"profile" jsonb NOT NULL,
	"published" jsonb,
	"held_code" text,
	"words" text NOT NULL,
	"status" smallint NOT NULL,
	"reason" text,
	"version" integer DEFAULT 1 NOT NULL,
	"submitted_at" timestamp with time zone NOT NULL,
	"decided_at" timestamp with time zone,
	CONSTRAINT "businesses_owner_id_unique" UNIQUE("owner_id"),
	CONSTRAINT "businesses_held_code_unique" UNIQUE("held_code")
);
--> statement-breakpoint
CREATE TABLE "business_colleagues" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"business_id" integer NOT NULL,
	"joined_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "register_keys" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "register_keys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"business_id" integer NOT NULL,
	"key_hash" text NOT NULL,
	"ending" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "register_keys_key_hash_unique" UNIQUE("key_hash")
);
--> statement-breakpoint
ALTER TABLE "businesses" ADD CONSTRAINT "businesses_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_colleagues" ADD CONSTRAINT "business_colleagues_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "business_colleagues" ADD CONSTRAINT "business_colleagues_business_id_businesses_id_fk" FOREIGN KEY ("business_id") REFERENCES "public"."businesses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "register_keys" ADD CONSTRAINT "register_keys_business_id_businesses_id_fk" FOREIGN KEY ("business_id") REFERENCES "public"."businesses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "businesses_status_submitted_at_index" ON "businesses" USING btree ("status","submitted_at");--> statement-breakpoint
CREATE INDEX "business_colleagues_business_id_index" ON "business_colleagues" USING btree ("business_id");--> statement-breakpoint
CREATE INDEX "register_keys_business_id_index" ON "register_keys" USING btree ("business_id");