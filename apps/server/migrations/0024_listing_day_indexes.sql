CREATE INDEX "listings_published_at_index" ON "listings" USING btree ("published_at");--> statement-breakpoint
CREATE INDEX "listing_days_day_index" ON "listing_days" USING btree ("day");