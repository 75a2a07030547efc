//! The dashboard, the API and the metrics endpoint.
