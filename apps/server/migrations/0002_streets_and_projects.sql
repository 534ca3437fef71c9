ALTER TABLE "listings" ADD COLUMN "street_id" integer;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "project_id" integer;