DROP INDEX "seekers_findable";--> statement-breakpoint
ALTER TABLE "invoice_lines" ADD COLUMN "candidate_id" integer;--> statement-breakpoint
ALTER TABLE "seeker_profiles" ADD COLUMN "id" integer NOT NULL GENERATED ALWAYS AS IDENTITY (sequence name "seeker_profiles_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1);--> statement-breakpoint
ALTER TABLE "seeker_profiles" ADD COLUMN "search_terms" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
CREATE INDEX "seekers_by_terms" ON "seeker_profiles" USING gin ("search_terms") WHERE is_findable;--> statement-breakpoint
CREATE INDEX "seekers_findable" ON "seeker_profiles" USING btree ("updated_at","id") WHERE is_findable;--> statement-breakpoint
ALTER TABLE "seeker_profiles" ADD CONSTRAINT "seeker_profiles_id_unique" UNIQUE("id");