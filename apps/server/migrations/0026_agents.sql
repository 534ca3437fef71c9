CREATE TABLE "agencies" (
	"id" integer PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"description" text NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"requested_at" timestamp with time zone NOT NULL,
	"accepted_at" timestamp with time zone,
	"terms_version" text
);
--> statement-breakpoint
CREATE TABLE "agent_invites" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "agent_invites_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"agent_id" integer NOT NULL,
	"phone" text NOT NULL,
	"label" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agent_members" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"agent_id" integer NOT NULL,
	"label" text DEFAULT '' NOT NULL,
	"spending_limit" bigint,
	"joined_at" timestamp with time zone NOT NULL,
	CONSTRAINT "agent_members_differ" CHECK (user_id <> agent_id)
);
--> statement-breakpoint
ALTER TABLE "agencies" ADD CONSTRAINT "agencies_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_invites" ADD CONSTRAINT "agent_invites_agent_id_agencies_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agencies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_members" ADD CONSTRAINT "agent_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_members" ADD CONSTRAINT "agent_members_agent_id_users_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "agencies_status_requested_at_index" ON "agencies" USING btree ("status","requested_at");--> statement-breakpoint
CREATE INDEX "agent_invites_agent_id_id_index" ON "agent_invites" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "agent_invites_phone_index" ON "agent_invites" USING btree ("phone");--> statement-breakpoint
CREATE INDEX "agent_members_agent_id_index" ON "agent_members" USING btree ("agent_id");