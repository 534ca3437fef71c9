CREATE TABLE "search_words" (
	"key" text NOT NULL,
	"spelling" text NOT NULL,
	"uses" integer NOT NULL,
	CONSTRAINT "search_words_key_spelling_pk" PRIMARY KEY("key","spelling")
);
--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "area" double precision;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "bedrooms" smallint;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "year" smallint;--> statement-breakpoint
ALTER TABLE "search_documents" ADD COLUMN "version" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "search_words_uses_index" ON "search_words" USING btree ("uses");--> statement-breakpoint
CREATE INDEX "search_documents_version_index" ON "search_documents" USING btree ("version");