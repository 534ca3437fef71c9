-- Searches read the terms of thousands of rows, so only a row too long for its page is compressed.
ALTER TABLE "search_documents" SET (toast_tuple_target = 8160);
