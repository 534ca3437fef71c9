CREATE INDEX "listings_district_prices" ON "listings" USING btree ("district_id","subcategory_id","published_at") WHERE category_id = 33;--> statement-breakpoint
CREATE INDEX "listings_project_id_published_at_index" ON "listings" USING btree ("project_id","published_at") WHERE project_id is not null;--> statement-breakpoint
ALTER TABLE "search_documents" DROP COLUMN "title_terms";--> statement-breakpoint
ALTER TABLE "search_documents" DROP COLUMN "vip_tier";