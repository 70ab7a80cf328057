/** For a page that answers a form: Back and Reload then fetch it afresh, and show no resend error. */

history.replaceState(null, "", location.href);
