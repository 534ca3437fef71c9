CREATE TABLE "candidate_purchases" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "candidate_purchases_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"buyer_id" integer NOT NULL,
	"seeker_id" integer,
	"invoice_id" integer NOT NULL,
	"bought_at" timestamp with time zone NOT NULL,
	CONSTRAINT "candidate_purchases_invoice_id_unique" UNIQUE("invoice_id"),
	CONSTRAINT "candidate_purchases_buyer_id_seeker_id_unique" UNIQUE("buyer_id","seeker_id")
);
--> statement-breakpoint
CREATE TABLE "applications" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "applications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"listing_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"profile" jsonb NOT NULL,
	"cv_status" text NOT NULL,
	"note" text NOT NULL,
	"status" text NOT NULL,
	"status_changed_at" timestamp with time zone NOT NULL,
	"read_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "applications_user_id_listing_id_unique" UNIQUE("user_id","listing_id")
);
--> statement-breakpoint
CREATE TABLE "applied_jobs" (
	"user_id" integer NOT NULL,
	"listing_id" integer NOT NULL,
	CONSTRAINT "applied_jobs_user_id_listing_id_pk" PRIMARY KEY("user_id","listing_id")
);
--> statement-breakpoint
CREATE TABLE "seeker_profiles" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"full_name" text NOT NULL,
	"phone" text NOT NULL,
	"birth_year" smallint NOT NULL,
	"title" text NOT NULL,
	"job_types" integer[] NOT NULL,
	"contract_type" smallint,
	"city_id" integer NOT NULL,
	"salary" bigint,
	"readiness" smallint NOT NULL,
	"experience" smallint NOT NULL,
	"education" smallint NOT NULL,
	"work_history" text NOT NULL,
	"description" text NOT NULL,
	"is_findable" boolean DEFAULT false NOT NULL,
	"updated_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "candidate_purchases" ADD CONSTRAINT "candidate_purchases_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_purchases" ADD CONSTRAINT "candidate_purchases_seeker_id_users_id_fk" FOREIGN KEY ("seeker_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidate_purchases" ADD CONSTRAINT "candidate_purchases_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applied_jobs" ADD CONSTRAINT "applied_jobs_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applied_jobs" ADD CONSTRAINT "applied_jobs_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seeker_profiles" ADD CONSTRAINT "seeker_profiles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "candidate_purchases_seeker_id_index" ON "candidate_purchases" USING btree ("seeker_id");--> statement-breakpoint
CREATE INDEX "applications_listing_id_id_index" ON "applications" USING btree ("listing_id","id");--> statement-breakpoint
CREATE INDEX "applications_to_erase" ON "applications" USING btree ("status_changed_at") WHERE status = 'rejected';--> statement-breakpoint
CREATE INDEX "seekers_findable" ON "seeker_profiles" USING btree ("updated_at") WHERE is_findable;