CREATE TABLE "member_transfers" (
	"agent_id" integer NOT NULL,
	"request_id" uuid NOT NULL,
	"user_id" integer NOT NULL,
	"amount" bigint NOT NULL,
	"transfer_id" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "member_transfers_agent_id_request_id_user_id_pk" PRIMARY KEY("agent_id","request_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "commissions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "commissions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"agent_id" integer NOT NULL,
	"invoice_id" integer,
	"amount" bigint NOT NULL,
	"moved" bigint NOT NULL,
	"debt_after" bigint NOT NULL,
	"transfer_id" integer,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "commissions_transfer_id_unique" UNIQUE("transfer_id"),
	CONSTRAINT "commissions_debt_not_negative" CHECK (debt_after >= 0)
);
--> statement-breakpoint
CREATE TABLE "member_invoices" (
	"invoice_id" integer PRIMARY KEY NOT NULL,
	"agent_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"paid_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "member_transfers" ADD CONSTRAINT "member_transfers_agent_id_users_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member_transfers" ADD CONSTRAINT "member_transfers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_agent_id_users_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_invoice_id_member_invoices_invoice_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."member_invoices"("invoice_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member_invoices" ADD CONSTRAINT "member_invoices_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member_invoices" ADD CONSTRAINT "member_invoices_agent_id_users_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member_invoices" ADD CONSTRAINT "member_invoices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "member_transfers_agent_id_created_at_index" ON "member_transfers" USING btree ("agent_id","created_at");--> statement-breakpoint
CREATE INDEX "commissions_agent_id_id_index" ON "commissions" USING btree ("agent_id","id");--> statement-breakpoint
CREATE INDEX "commissions_invoice_id_index" ON "commissions" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "member_invoices_agent_id_paid_at_index" ON "member_invoices" USING btree ("agent_id","paid_at");--> statement-breakpoint
CREATE INDEX "member_invoices_user_id_paid_at_index" ON "member_invoices" USING btree ("user_id","paid_at");