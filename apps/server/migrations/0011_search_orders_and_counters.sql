CREATE TABLE "search_counters" (
	"within" text NOT NULL,
	"key" text NOT NULL,
	"value" integer NOT NULL,
	"category_id" integer NOT NULL,
	"subcategory_id" integer NOT NULL,
	"total" integer NOT NULL,
	CONSTRAINT "search_counters_pk" PRIMARY KEY("within","key","value","category_id","subcategory_id")
);
--> statement-breakpoint
ALTER TABLE "search_documents" DROP CONSTRAINT "search_documents_listing_id_listings_id_fk";
--> statement-breakpoint
DROP INDEX "search_documents_terms_index";--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "user_id" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "category_id" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "subcategory_id" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "expires_at" timestamp with time zone DEFAULT 'epoch' NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "rank" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "pushed" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "published" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "cheapness" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "dearness" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "price_low" bigint;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "price_high" bigint;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "mileage" integer;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "facets" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
CREATE INDEX "search_by_terms" ON "search_documents" USING gin ("terms") WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "search_documents_expires_at_index" ON "search_documents" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "search_by_rank" ON "search_documents" USING btree ("rank","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_category_by_rank" ON "search_documents" USING btree ("category_id","rank","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_subcategory_by_rank" ON "search_documents" USING btree ("subcategory_id","rank","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_by_pushed" ON "search_documents" USING btree ("pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_category_by_pushed" ON "search_documents" USING btree ("category_id","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_subcategory_by_pushed" ON "search_documents" USING btree ("subcategory_id","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_by_cheapness" ON "search_documents" USING btree ("cheapness","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_category_by_cheapness" ON "search_documents" USING btree ("category_id","cheapness","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_subcategory_by_cheapness" ON "search_documents" USING btree ("subcategory_id","cheapness","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_by_dearness" ON "search_documents" USING btree ("dearness","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_category_by_dearness" ON "search_documents" USING btree ("category_id","dearness","pushed","listing_id","expires_at");--> statement-breakpoint
CREATE INDEX "search_subcategory_by_dearness" ON "search_documents" USING btree ("subcategory_id","dearness","pushed","listing_id","expires_at");