# A draft is an opening, the steps for its ticket, and a closing. Each further draft takes the next opening and closing.
openings:
  - Hello 👋 I’m sorry that you’ve had to wait. Here’s what to do next.
  - Thanks for writing to us 🙂 We’ve looked into it — here’s the plan.
  - Good news 🎉 This one’s easy to put right, and it won’t take long.
steps:
  ticket-17: |-
    • Open the sign-in page and choose “Forgot password”.
    • Read the email that we send you.
    • Pick a password that you haven’t used before.
  ticket-21: |-
    • Open your account and choose “Billing”.
    • Find the invoice — they’re sorted by date.
    • Press “Download” to save a copy of it.
  ticket-42: |-
    • Open your order and choose “Track parcel”.
    • Check that we’ve got the right address.
    • Pick a new day — there’s no charge.
closings:
  - If that doesn’t help, reply here — we’ll sort it out.
  - Let us know how it goes. We’re here until six.
  - That’s all there is to it. Write again if you’re stuck.
