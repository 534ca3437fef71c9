CREATE TABLE "deposits" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "deposits_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"request_id" uuid,
	"code" text NOT NULL,
	"amount" bigint NOT NULL,
	"status" text NOT NULL,
	"provider" text,
	"order_id" integer,
	"invoice_id" integer,
	"pays_invoice" boolean DEFAULT false NOT NULL,
	"return_path" text,
	"transfer_id" bigint,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"paid_at" timestamp with time zone,
	CONSTRAINT "deposits_code_unique" UNIQUE("code"),
	CONSTRAINT "deposits_transfer_id_unique" UNIQUE("transfer_id"),
	CONSTRAINT "deposits_user_id_request_id_unique" UNIQUE("user_id","request_id"),
	CONSTRAINT "deposits_paid_has_transfer" CHECK ((status = 'paid') = (transfer_id is not null))
);
--> statement-breakpoint
CREATE TABLE "payment_orders" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payment_orders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"deposit_id" integer NOT NULL,
	"provider" text NOT NULL,
	"reference" text NOT NULL,
	"amount" bigint NOT NULL,
	"pay_url" text,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"checked_at" timestamp with time zone,
	"check_at" timestamp with time zone,
	CONSTRAINT "payment_orders_provider_reference_unique" UNIQUE("provider","reference")
);
--> statement-breakpoint
CREATE TABLE "receipt_reports" (
	"source" text NOT NULL,
	"key" text NOT NULL,
	"receipt_id" integer NOT NULL,
	CONSTRAINT "receipt_reports_source_key_pk" PRIMARY KEY("source","key"),
	CONSTRAINT "receipt_reports_receipt_id_source_unique" UNIQUE("receipt_id","source")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "receipts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"provider" text NOT NULL,
	"status" text NOT NULL,
	"problem" text,
	"amount" bigint NOT NULL,
	"content" text NOT NULL,
	"reference" text,
	"deposit_id" integer,
	"user_id" integer,
	"decided_by" integer,
	"note" text,
	"received_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "simulated_callbacks" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "simulated_callbacks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"sender" text NOT NULL,
	"payment_id" integer NOT NULL,
	"is_held" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "simulated_payments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "simulated_payments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"provider" text NOT NULL,
	"reference" text NOT NULL,
	"amount" bigint NOT NULL,
	"status" text NOT NULL,
	"fields" jsonb NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"changed_at" timestamp with time zone NOT NULL,
	CONSTRAINT "simulated_payments_provider_reference_unique" UNIQUE("provider","reference")
);
--> statement-breakpoint
ALTER TABLE "deposits" ADD CONSTRAINT "deposits_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payment_orders" ADD CONSTRAINT "payment_orders_deposit_id_deposits_id_fk" FOREIGN KEY ("deposit_id") REFERENCES "public"."deposits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipt_reports" ADD CONSTRAINT "receipt_reports_receipt_id_receipts_id_fk" FOREIGN KEY ("receipt_id") REFERENCES "public"."receipts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_deposit_id_deposits_id_fk" FOREIGN KEY ("deposit_id") REFERENCES "public"."deposits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_decided_by_users_id_fk" FOREIGN KEY ("decided_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "simulated_callbacks" ADD CONSTRAINT "simulated_callbacks_payment_id_simulated_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."simulated_payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deposits_user_id_id_index" ON "deposits" USING btree ("user_id","id");--> statement-breakpoint
CREATE INDEX "deposits_expires_at_index" ON "deposits" USING btree ("expires_at") WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX "deposits_unfinished_index" ON "deposits" USING btree ("id") WHERE pays_invoice and status = 'paid';--> statement-breakpoint
CREATE INDEX "payment_orders_deposit_id_index" ON "payment_orders" USING btree ("deposit_id");--> statement-breakpoint
CREATE INDEX "payment_orders_check_at_index" ON "payment_orders" USING btree ("check_at") WHERE check_at is not null;--> statement-breakpoint
CREATE INDEX "receipts_status_id_index" ON "receipts" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "receipts_deposit_id_index" ON "receipts" USING btree ("deposit_id");--> statement-breakpoint
CREATE INDEX "receipts_reference_index" ON "receipts" USING btree ("reference");--> statement-breakpoint
CREATE INDEX "receipts_amount_received_at_index" ON "receipts" USING btree ("amount","received_at");--> statement-breakpoint
CREATE INDEX "receipts_user_id_index" ON "receipts" USING btree ("user_id");